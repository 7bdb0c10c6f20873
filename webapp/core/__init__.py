"""What every page needs: requests, links, the throttle, translations and the board's table."""
