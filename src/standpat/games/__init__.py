"""The four games behind one door: their names, dealing them and ranking their hands."""
