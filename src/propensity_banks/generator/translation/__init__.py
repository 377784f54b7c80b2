"""Items and families in another language, linked to their originals."""
