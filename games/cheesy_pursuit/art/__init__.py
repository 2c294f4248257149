"""The pictures. Each character has its SVG and its one-bit drawings, and faces right."""
