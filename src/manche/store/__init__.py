"""What is kept between runs, and the SQLite file that keeps it."""
