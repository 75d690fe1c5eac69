"""How long the properties run. `--hypothesis-profile long` runs them longer, on fresh seeds."""

from hypothesis import HealthCheck, settings


def use_profiles():
    patient = settings(
        deadline=None,
        database=None,
        suppress_health_check=[*HealthCheck],
        report_multiple_bugs=False,  # Shrinking each way in which one fault shows takes minutes.
    )
    settings.register_profile("long", patient, max_examples=2000, print_blob=True)
    # The same examples on every run and every machine, however slow.
    settings.register_profile("steady", patient, max_examples=66, derandomize=True)
    settings.load_profile("steady")


def examples(number):
    """So many examples for every hundred that the profile asks for."""
    return settings(max_examples=max(1, number * settings.default.max_examples // 100))
