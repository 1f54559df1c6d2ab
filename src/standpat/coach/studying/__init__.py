"""What the Study page shows: a spot's link, the hand that it stands for, and its solve."""
