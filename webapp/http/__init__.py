"""What requests and responses need, whatever the page."""
