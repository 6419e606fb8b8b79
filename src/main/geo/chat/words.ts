/** A pattern for any of the words, standing whole. `\b` knows no accented letters. */
function anyOf(words: string): string {
  return `(?<![\\p{L}\\d])(?:${words.trim().replace(/\s*\|\s*/g, '|')})(?!\\p{L})`
}

function pattern(source: string, flags = ''): RegExp {
  return new RegExp(source, `iu${flags}`)
}

const SPEAKER = anyOf('mình|minh|em|e|tôi|tui|chị|c|anh|a|mk|m')
const WHOSE = `(?: +(?:của +)?(?:mình|em|e|tôi|tui|mk))?`
const IS = `(?: +(?:là|la|is)(?!\\p{L}))?`
const COLON = ' *[:=]'

const NAME_LABELS =
  anyOf(`(?:họ (?:và )?|ho (?:va )?)?t[êe]n(?: người nhận| nguoi nhan| khách(?: hàng)?| kh)?|
  người nhận(?: hàng)?|nguoi nhan|(?:full )?name|nama|recipient`)
const ADDRESS_LABELS = anyOf(
  `[đd][ịi]a ch[ỉi](?: nh[ậa]n(?: h[àa]ng)?| giao(?: h[àa]ng)?)?|[đd]/c|đ\\.c|[đd]ch[ỉi]|address|alamat`,
)
const PHONE_LABELS =
  anyOf(`s[đd]t|s[ốo] [đd]t|(?:s[ốo] )?[đd]i[ệe]n tho[ạa]i|[đd]t|phone(?: number)?|tel|mobile|
  zalo|li[êe]n h[ệe]|lh|no hp`)
const OTHER_LABELS = anyOf('ghi ch[úu]|l[ưu]u [ýy]|note|s[ảa]n ph[ẩa]m|sp|cod|t[ổo]ng|order|item')
const SEND_TO = `${anyOf('ship|giao|gửi|gởi|gui|chuyển|send|deliver')}[^,.\\n\\d]{0,25}? ${anyOf('về|ve|đến|den|tới|toi|qua|to')}`

/** The named group that matches says what follows. */
export const LABEL = pattern(
  [
    `(?<name>(?:${SPEAKER} +)?${NAME_LABELS}${WHOSE}${IS}|${SPEAKER} +là(?!\\p{L})|${anyOf('kh[áa]ch(?: h[àa]ng)?|kh|ชื่อ')}(?=${COLON}))`,
    `(?<address>${ADDRESS_LABELS}${WHOSE}${IS}|${anyOf('ที่อยู่')}|${anyOf('[đd]c')}(?=${COLON}| +\\d| +(?:số|thôn|ấp|tổ|xóm|ngõ) )|${SEND_TO}|${SPEAKER} +ở(?!\\p{L}))`,
    `(?<phone>${PHONE_LABELS}${WHOSE}${IS}(?=${COLON}|[ .]*(?:\\n|$))|${anyOf('โทร')})`,
    `(?<other>${OTHER_LABELS}(?=${COLON}))`,
  ].join('|'),
  'g',
)

const GOODS = `áo|ao|quần|váy|đầm|cái|cai|chiếc|bộ|bo|đôi|hộp|chai|lọ|gói|túi|set|combo|cặp|thùng|kg|ký|sp|pcs|k|ngàn|nghìn|triệu`

/** Words of ordering and politeness, which no name or street holds. */
export const TALK = pattern(
  `${anyOf(`shop|sh[ốô]p|ơi|oi|ạ|nhé|nhe|nhá|nhen|lấy|lay|mua|đặt|chốt|chot|order|size|sz|màu|ship|freeship|cod|giá|tiền|giúp|
  giùm|dùm|cho (?:mình|em|e|chị|tôi|minh)|c[ảá]m ơn|cam on|thanks?|tks|ok|oke|dạ|vâng|chào|hello|hi|alo|không|ko|còn|mình|
  gọi|giờ|trước khi|kiểm|nhận|gửi|giao hàng|áo|quần|váy|please|want|buy`)}|\\d ?${anyOf(GOODS).replace('\\d', '')}`,
)

const STREET_WORDS =
  anyOf(`s[ốo] nh[àa]|s[ốo](?= ?\\d)|sn|ng[õo](?= ?\\d)|ngõ|ngách|h[ẻe]m|kiệt|đường|phố|th[ôo]n|[ấa]p|x[óo]m|tổ|to(?= \\d)|
  khu|kp|kđt|kdc|kcn|lô|ch?ung c[ưu]|cc|t[òo]a|toà|tầng|căn hộ|phòng|block|công ty|cty|trường (?:th|tiểu|mầm|đại)\\p{L}*|bệnh viện|chợ|
  đội|khóm|bản|làng|jl|jalan|blk|purok`)
const HOUSE_NUMBER = `(?<![\\p{L}\\d/.-])\\p{L}{0,2}\\d[\\d/.-]*[a-j]?[\\d/]*(?![\\p{L}\\d])(?! *(?:${GOODS})(?!\\p{L}))`

export const STREET_START = pattern(`${STREET_WORDS}|(?<!(?:size|sz|mã|cod|giá) )${HOUSE_NUMBER}`, 'g')

export const DIRECTIONS = pattern(
  `^[\\s,.-]*(?:\\(|${anyOf('gần|đối diện|cạnh|kế bên|kế|sau lưng|bên cạnh')})`,
)

export const POLITE_ENDING = pattern(
  `(?:\\s+${anyOf('nhé|nhe|nha|nhá|nhen|ạ|nè|shop|ơi|giúp (?:mình|em)')})+[\\s.!]*$`,
)

/** "Gửi cho chị Lan" names Lan. */
export const FOR_WHOM = pattern(`^.*${anyOf('cho')} +(?=(?:chị|anh|cô|chú|bác|bạn) )`)

export const FAMILY_NAME =
  /^(nguyen|tran|le|pham|hoang|huynh|phan|vu|vo|dang|bui|do|ho|ngo|duong|ly|dinh|truong|chi|anh|co) /
