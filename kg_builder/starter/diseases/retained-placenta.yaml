name: retained placenta
kind: disease
category: disorder
aliases: [retained afterbirth, retention of placenta, ROP]
hosts: [cattle, buffalo, goat, sheep, horse]
facts:
  description: A placenta is retained when it has not dropped within 12–24 hours of calving, often after twins, a hard birth, milk fever or abortion.
  symptoms:
    - With a retained placenta, membranes hang from the vulva and begin to smell. Fever and loss of appetite mean that the womb is infected.
    - The afterbirth has not come away 12–24 hours after a cow calves, or 3 hours after a mare foals.
  treatment: Never pull a retained placenta or tie weights to it. Keep the hindquarters clean, wear gloves, let the young suckle and call a vet after 12–24 hours, or sooner if the animal is feverish or dull. In a mare it is an emergency after three hours.
