apiVersion: v2
name: carddemo
description: The sample app. Its one value is image.
version: 0.1.0
