name: northern fowl mite
kind: pest
category: parasite
scientific_name: Ornithonyssus sylviarum
aliases: [fowl mite, feather mite, chicken mite]
hosts: [chicken, turkey]
facts:
  description: The northern fowl mite is a blood-sucking mite that lives on the bird day and night.
  symptoms:
    - Feathers around the vent look dirty black, with tiny dark mites crawling there in daytime.
    - The skin is scabby and the bird scratches.
    - The comb pales and laying drops.
    - Mites crawl on eggs and on the keeper's hands after handling the birds.
  prevention: To prevent fowl mites, check and quarantine new birds, keep wild birds out and provide a dust bath.
  treatment: Treat the whole flock for fowl mites with a product approved locally for poultry, following its label and egg withdrawal time, and change the bedding.
  cause: Northern fowl mites come from wild birds, new stock and crates, and multiply fastest in cool weather.
