"""What any game is made of: events, actions, questions, chance, workings and the runner."""
