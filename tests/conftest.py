from hypothesis import HealthCheck, settings

# The same examples on every run and every machine, however slow.
settings.register_profile(
    "steady", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("steady")
