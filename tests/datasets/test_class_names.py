import pytest

from orguard.datasets.class_names import NotAFace, meaning_of
from orguard.detection import Label

NAMES = {
    Label.MASK: "mask,Masks,with_mask,WithMask,With Mask,face_mask,masked,masked-face,face_with_mask,0_mask,"
    "mask_weared_correct,correctly masked,surgical_mask,Medical Mask,n95,KN95 mask,FFP2,mask_surgical,N95-respirator",
    Label.NO_MASK: "no_mask,NO-MASK,nomask,without_mask,unmasked,face,face_no_mask,Non Mask,bare,1-without mask,"
    "no_medical_mask",
    Label.INCORRECT: "incorrect,mask_weared_incorrect,incorrect_mask,Mask Worn Incorrectly,face_with_mask_incorrect,"
    "with_incorrect_mask,improperly_masked,partial_mask",
    NotAFace.BACKGROUND: "background,Backgrounds,negatives,neg,no_face,__background__",
    NotAFace.IGNORE: "ignore,DontCare",
    None: "good,bad,none,0,1,person,surgical,Gloves,positives,gas_mask,face_shield,train,images,face-mask-dataset,",
}


@pytest.mark.parametrize("meaning", NAMES)
def test_usual_names(meaning):
    names = NAMES[meaning].split(",")
    assert {name: meaning_of(name) for name in names} == dict.fromkeys(names, meaning)
