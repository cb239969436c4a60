from tests.cogs.conftest import room  # noqa: F401
