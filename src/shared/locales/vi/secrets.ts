export const secrets = {
  locked: 'Kho mật khẩu của hệ điều hành chưa cho đọc khoá của cửa hàng. Hãy mở khoá kho rồi thử lại.',
  title: 'Khoá của dịch vụ bên ngoài',
  protection: {
    system: 'Khoá được mã hoá, chỉ tài khoản này trên máy này đọc được.',
    passphrase: 'Khoá được mã hoá bằng cụm mật khẩu đã đặt khi khởi động Sampan.',
    none: 'Máy này không có kho mật khẩu cho Sampan dùng nên khoá chưa được bảo vệ: ai đọc được thư mục cửa hàng sẽ đọc được khoá.',
  },
  notInBackups: 'Bản sao lưu không mang theo khoá. Sau khi khôi phục trên máy khác, hãy nhập lại.',
}
