export const connections = {
  publicAddress: 'Địa chỉ công khai',
  publicAddressHint: {
    optional:
      'Chỉ điền khi hub của shop truy cập được từ internet. Để trống thì Sampan tự hỏi dịch vụ định kỳ.',
    required: 'Địa chỉ để internet gọi tới hub của shop. Dịch vụ này chỉ báo tin về địa chỉ đó.',
  },
  actions: {
    test: 'Thử kết nối',
    webhook: 'Nhận webhook',
    unknown: 'Việc khác',
  },
  faults: {
    wrongKey: '{{name}} không nhận khoá{{detail}}. Hãy kiểm tra lại trong cài đặt kết nối.',
    throttled: '{{name}} yêu cầu gửi chậm lại{{detail}}. Hãy thử lại sau một phút.',
    unreachable: 'Không kết nối được tới {{name}}{{detail}}. Hãy kiểm tra mạng.',
    unknown: '{{name}} không trả lời rõ ràng{{detail}}. Hãy thử lại sau giây lát.',
    malformed: '{{name}} trả về dữ liệu Sampan không đọc được{{detail}}.',
    refused: '{{name}} từ chối{{detail}}.',
    secretLost: 'Khoá của {{name}} được lưu trên máy khác. Hãy nhập lại.',
    notRecorded: 'Không ghi nhận được dữ liệu {{name}} gửi về{{detail}}.',
    forged: 'Một tin mạo danh {{name}} có chữ ký sai và đã bị bỏ qua.',
  },
  errors: {
    notFound: 'Kết nối này không còn nữa',
    noService: 'Sampan không kết nối với dịch vụ này',
    notHttps: 'Hãy nhập địa chỉ bắt đầu bằng https://',
    paused: '{{name}} đang tạm dừng. Hãy cho chạy lại trong cài đặt trước.',
    tooMany: 'Mỗi shop có tối đa {{limit}} kết nối',
    jobNotFound: 'Việc này không còn nữa',
    jobNotStopped: 'Việc này đã xong hoặc đang chạy',
  },
}
