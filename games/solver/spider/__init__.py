"""The search for Spider, in one, two or four suits."""
