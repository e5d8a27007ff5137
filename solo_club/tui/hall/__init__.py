"""The hall: choosing a case, a detective and company, and the book of honour."""
