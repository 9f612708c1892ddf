"""What may be done, why the rest may not, and what each action does."""
