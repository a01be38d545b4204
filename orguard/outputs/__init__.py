"""The chime, the webhook and MQTT. Each has its own thread, so none can hold up detection or another."""
