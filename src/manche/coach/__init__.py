"""Fair hints, the review, grades and the book of winnable deals."""
