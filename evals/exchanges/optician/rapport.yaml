region: CN
