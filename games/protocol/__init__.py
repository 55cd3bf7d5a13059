"""The wire vocabulary: every command, frame and refusal, as pydantic models."""
