"""The shell's colours, icons, words, sounds and the pieces that its scenes are drawn from."""
