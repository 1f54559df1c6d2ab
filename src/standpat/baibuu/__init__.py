"""The rules of Bai Buu."""
