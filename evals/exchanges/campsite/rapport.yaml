region: US
