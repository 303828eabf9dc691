"""What runs a pygame game in the browser. The folder `pygame` ships under that name."""
