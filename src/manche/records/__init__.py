"""Game records, house rules and Solvitaire's JSON: reading and writing."""
