"""What characters notice, want and do by themselves."""
