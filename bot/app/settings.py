"""Settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import StartupError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    database_url: SecretStr = Field(
        default_factory=lambda: SecretStr(f"sqlite:///{user_data_path('splitsecond', False) / 'fights.db'}")
    )
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    health_file: Path | None = None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if self.shard_ids is not None and not (
            self.shard_ids and set(self.shard_ids) <= set(range(self.shard_count or 0))
        ):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and lists numbers from 0 to one below it, such as 0,1")
        return self

    def serves(self, guild: int) -> bool:
        """Whether a server belongs to one of this process's shards."""
        return not (self.shard_count and self.shard_ids) or shard_of(guild, self.shard_count) in self.shard_ids


def shard_of(guild: int, shard_count: int) -> int:
    return (guild >> 22) % shard_count


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:  # Its own text would show the values, which may be secret.
        faults = (f"{'.'.join(map(str, fault['loc'][:1])).upper()} {fault['msg']}".strip() for fault in error.errors())
        raise StartupError(f"A setting is wrong: {'; '.join(faults)}. See .env.example.") from None
    except UnicodeError:
        raise StartupError("The .env file is not UTF-8 text. Save it again as UTF-8.") from None
