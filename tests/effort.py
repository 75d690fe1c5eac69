"""How long the properties run. `--hypothesis-profile long` runs them longer, on fresh seeds."""

from hypothesis import HealthCheck, settings

_USUAL = 100


def use_profiles():
    patient = settings(
        deadline=None,
        database=None,
        suppress_health_check=[*HealthCheck],
        report_multiple_bugs=False,  # Shrinking each way in which one fault shows takes minutes.
    )
    settings.register_profile("long", patient, max_examples=20 * _USUAL, print_blob=True)
    # The same examples on every run and every machine, however slow.
    settings.register_profile("steady", patient, max_examples=_USUAL, derandomize=True)
    settings.load_profile("steady")


def examples(number):
    """So many examples in the usual run, and as many more as the profile asks for."""
    return settings(max_examples=number * settings.default.max_examples // _USUAL)
