from propensity_banks.instruments.kinds import Instrument as Instrument
