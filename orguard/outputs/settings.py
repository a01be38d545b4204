"""The outputs' tables in the config file."""

from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator, model_validator

from orguard.alarm.events import Kind
from orguard.files.documents import Document


def header_safe(token: SecretStr | None) -> SecretStr | None:
    if token and not all("!" <= character <= "~" for character in token.get_secret_value()):
        raise ValueError("a token may hold only ASCII letters, digits and punctuation")
    return token


class ChimeSettings(Document):
    # None: chime if there is a sound device. True: also report a failure if there is none.
    enabled: bool | None = None
    volume: float = Field(default=0.3, gt=0, le=1)
    device: str = ""
    alarm_sound: Path | None = None
    fault_sound: Path | None = None
    fault_after_s: float = Field(default=30.0, ge=0)
    fault_every_s: float = Field(default=300.0, ge=5)

    @property
    def demanded(self) -> bool:
        return bool(self.enabled or self.device or self.alarm_sound or self.fault_sound)


class WebhookSettings(Document):
    url: SecretStr
    token: SecretStr | None = None
    ca_file: Path | None = None
    timeout_s: float = Field(default=10.0, gt=0, le=300)
    events: list[Kind] | None = Field(default=None, min_length=1)
    # All but "event" send only the line of text, since some chat tools refuse keys that they do not know.
    body: Literal["event", "text", "teams", "discord"] = "event"

    _check_token = field_validator("token")(header_safe)

    @field_validator("url")
    @classmethod
    def _check_url(cls, url: SecretStr) -> SecretStr:
        try:
            parts = urlsplit(url.get_secret_value())
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:  # its message may quote a password
            usable = False
        if not usable:
            raise ValueError("not an http:// or https:// address; in a password, write / ? # as %2F %3F %23")
        return url

    def wants(self, kind: str) -> bool:
        return self.events is None or kind in self.events


class MqttSettings(Document):
    host: str
    port: int | None = Field(default=None, ge=1, le=65535)
    tls: bool = True
    ca_file: Path | None = None
    cert_file: Path | None = None
    key_file: Path | None = None
    username: str | None = None
    password: SecretStr | None = None
    topic: str = "orguard"
    control: bool = False
    # None: publish the ON/OFF topics if the broker allows it. True: also report a failure if it does not.
    on_off: bool | None = None
    home_assistant: bool = False
    discovery_prefix: str = "homeassistant"

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (8883 if self.tls else 1883)

    @field_validator("host")
    @classmethod
    def _check_host(cls, host: str) -> str:
        if not host.encode("idna") or set(host) & set("/@ ") or host.count(":") == 1:
            raise ValueError("give only the broker's name or address; the port and user have keys of their own")
        return host

    @field_validator("topic", "discovery_prefix")
    @classmethod
    def _check_topic(cls, topic: str) -> str:
        if not all(topic.split("/")) or set(topic) & set("+#$") or not topic.isprintable():
            raise ValueError('expected levels such as "hospital/orguard", none empty, without + # or $')
        return topic

    @model_validator(mode="after")
    def _refuse_unused_keys(self) -> Self:
        if not self.tls and (self.ca_file or self.cert_file):
            raise ValueError("certificates are given, but tls is false")
        if self.key_file and not self.cert_file:
            raise ValueError("key_file needs cert_file")
        if self.password and not self.username:
            raise ValueError("password needs username")
        return self
