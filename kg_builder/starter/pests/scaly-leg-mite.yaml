name: scaly leg mite
kind: pest
category: parasite
scientific_name: Knemidocoptes mutans
aliases: [scaly leg, leg mite]
hosts: [chicken, turkey]
facts:
  description: The scaly leg mite burrows under the scales of birds' legs and feet.
  symptoms:
    - The leg scales lift and become thick, white and crusty.
    - The legs look swollen and lumpy.
    - Badly affected birds go lame.
    - A hen's feet and shanks are rough, with powdery debris under raised scales.
  prevention: To prevent scaly leg, check new birds' legs and keep perches clean.
  treatment: Soak scaly legs in warm soapy water and coat them with petroleum jelly twice a week for a month, without picking off scales; bad cases need a vet.
  cause: Scaly leg mites spread by close contact, usually from a newly bought bird, and are worst in old birds and dirty houses.
  toxicity: Scaly leg mites spread slowly among birds that share a perch, but do not live on people or pets.
