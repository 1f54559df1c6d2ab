"""What is written for Bai Buu alone."""
