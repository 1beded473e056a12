name: Willow
forbidden: [cheap]
