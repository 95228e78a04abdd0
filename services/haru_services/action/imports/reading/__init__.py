"""Files in, checked rows out. Nothing here touches a server."""
