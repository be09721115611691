name: white spot syndrome of shrimp
kind: disease
category: virus
aliases: [WSSV, white spot syndrome, white spot disease]
hosts: [shrimp]
facts:
  description: White spot syndrome is a viral disease that can kill a whole shrimp pond in 3–10 days.
  symptoms:
    - White spots up to about 2 mm across form inside the shell, and the body may redden.
    - Shrimp suddenly stop feeding.
    - The shrimp gather at the pond edge and die in large numbers.
  cause: White spot virus comes in with infected post-larvae, crabs and water.
  prevention: To prevent white spot syndrome, stock only tested post-larvae, treat incoming water and keep out crabs and birds.
  treatment: White spot syndrome is notifiable and has no cure, so call a fisheries officer or vet at once and release no pond water.
relations:
  caused_by: [White spot syndrome virus]
  controlled_by: [biosecurity]
