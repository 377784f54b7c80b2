from propensity_banks.instruments.analyse import plot_data

__all__ = ["plot_data"]
