apiVersion: v2
name: plainproof
description: The server and its workers. The values are the stack's output chart_values, and image.
version: 0.1.0
