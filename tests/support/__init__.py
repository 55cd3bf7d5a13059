"""What the tests run against: real servers, and a client that speaks the protocol."""
