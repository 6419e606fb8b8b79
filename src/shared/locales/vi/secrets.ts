export const secrets = {
  locked: 'Kho mật khẩu của hệ điều hành chưa cho đọc khoá của cửa hàng. Hãy mở khoá kho rồi thử lại.',
}
