name: porcupine
kind: pest
category: mammal
hosts: [maize, potato, peanut, sugarcane]
facts:
  description: Porcupines are large, nocturnal, quilled rodents that raid fields near scrub and rocky ground.
  symptoms: Porcupines dig up tubers and pods, fell maize and gnaw bark, leaving quills and shallow pits.
  treatment: To keep out porcupines, use strong wire mesh about 1 m high with 30 cm buried, or a low solar fence wire. Do not poison or snare them, as they are protected in many places.
