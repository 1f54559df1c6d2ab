"""Quick questions for a beginner, dealt from a seed and judged by the rules. No NumPy here."""
