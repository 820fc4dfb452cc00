"""The AI worker: takes jobs from one queue and answers with the computer's move."""
