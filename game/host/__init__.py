"""The desktop and the browser, behind one protocol. Nothing else knows the platform."""
