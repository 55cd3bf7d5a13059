"""The pages that take an identity to another device, or recover it."""
