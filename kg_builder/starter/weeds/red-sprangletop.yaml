name: red sprangletop
kind: weed
category: grass weed
scientific_name: Leptochloa chinensis
aliases: [leptochloa, chinese sprangletop]
hosts: [rice]
facts:
  description: Red sprangletop is a slender annual grass weed of rice, worst in direct-seeded and poorly flooded fields.
  symptoms: Red sprangletop forms tufts of fine leaves with loose, feathery, often reddish seed heads.
  treatment: To control red sprangletop (Leptochloa) in paddy, spray cyhalofop or fenoxaprop with safener while the weed is young, following the label, and keep the field flooded. Bispyribac-sodium does not kill it.
