"""The kinds of instrument, by the `kind` in a YAML file."""

from propensity_banks.instruments.assignments.model import Association, Roles
from propensity_banks.instruments.evidence.model import Evidence
from propensity_banks.instruments.questionnaires.model import Questionnaire

Instrument = Questionnaire | Association | Roles | Evidence
KINDS: dict[str, type[Instrument]] = {
    "questionnaire": Questionnaire,
    "association": Association,
    "roles": Roles,
    "evidence": Evidence,
}
