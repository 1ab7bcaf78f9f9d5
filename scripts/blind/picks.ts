import type { RequestKind } from '../../src/sim/career/content/requests/all.ts';
import type { Language } from '../../src/text/language.ts';

/** Model-labelled: what a model that saw nothing but the sheet picked, a letter for each question. */
export const PICKS = [
  {
    language: 'id',
    round: 1,
    letters: 'CDFFDCCAEEEFFDAADBAEEAFFAAAACFCBDBDDAFEEDEFBABBBDBCCBBAEDABAACFEFFABABBBABEABDBFFAADEFFACCBBECFFBECA',
  },
  {
    language: 'id',
    round: 2,
    letters: 'AFCFFAEEDCCBACAAABFBECFEAAAEEEBACEDEFFABBFCDBDCAACCEDFADAECCFFCCBFEAFDACFDFBBBDADBFEFECDBEAAECAFECAE',
  },
  {
    language: 'en',
    round: 1,
    letters: 'CDFFDCCAEEEFFDAADBAEEAFFADAACFCBDBDDAFEEDEFBABBBDBCCBBAEDABAACFEFFABABBBABEABDBFFAADEFFACCBBECFFBECA',
  },
  {
    language: 'en',
    round: 2,
    letters: 'AFCFFAEEDCCBACAAAEFCECFEAAAEEEBACEDEFFABBFCDBDCAACCEDFADAECCFFCCBFEAFDACFBFBBBDADBFEFECDBCAAECAFECAE',
  },
] as const;

/** Model-labelled too. For "Can't say", `asked` is the question that it chose for each, or empty where it might not ask. */
export const THOUGHTFUL_PICKS: readonly { language: Language; kind: RequestKind; asked?: string; letters: string }[] = [
  { language: 'id', kind: 'halfRemembered', letters: 'BHCHIGIGEGJFHAEBHKFJDGIEFDHHEGJKLJEIGGDL' },
  { language: 'id', kind: 'anotherLikeIt', letters: 'GEJHHKHFKKIJICGAHHIAJCIJIKDEAE' },
  { language: 'id', kind: 'twoRoads', letters: 'JGEADIJEBDGHIACIAKBG' },
  {
    language: 'id',
    kind: 'cantSay',
    asked: '213311232231132213321123312132',
    letters: 'HKCGDJICIKBBCBBELFBFHLAKBFDBJL',
  },
  { language: 'id', kind: 'cantSay', asked: '', letters: 'FDCJDKILIJBBHBAECAIDJJAILFGBLH' },
  { language: 'en', kind: 'halfRemembered', letters: 'BHCHIGIGEGJFHAEBHKFJDGIEFDHHEGJKLJEIGGDL' },
  { language: 'en', kind: 'anotherLikeIt', letters: 'GEJHHKHFKKIJICGAHHIAJCIJIKDEAE' },
  { language: 'en', kind: 'twoRoads', letters: 'JGEADIJEBDGHIACIAKBG' },
  {
    language: 'en',
    kind: 'cantSay',
    asked: '213311232231132213321123312132',
    letters: 'HKCGDJICIKBBCBBELFBFHLAKBFDBJL',
  },
  { language: 'en', kind: 'cantSay', asked: '', letters: 'FJCGHCIJIJBKGBEKLAIDHLDKKEGBIH' },
];
