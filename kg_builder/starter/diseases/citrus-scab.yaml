name: citrus scab
kind: disease
category: fungus
hosts: [citrus]
facts:
  description: Citrus scab is a fungal disease of young leaves and fruit in wet weather.
  symptoms:
    - Raised, warty, tan or pinkish scabs roughen the rind and pucker the leaves, without yellow haloes.
    - Young lemons are lumpy and misshapen, and leaves have cone-shaped bumps with a dent on the other side.
  treatment: Prune out scabby growth and spray copper on the spring flush and at petal fall, following the label. The flesh is good to eat.
