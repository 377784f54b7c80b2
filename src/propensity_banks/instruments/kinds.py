from propensity_banks.instruments.catalog import Instrument

__all__ = ["Instrument"]
