# Serves Windows' print queues, one request a line: VERB, QUEUE and ARGUMENT, the last two in base64.
# It answers "ok NUMBER" or "error NUMBER", and ends with its input. Windows PowerShell compiles only C# 5.
$ErrorActionPreference = 'Stop'
Add-Type -TypeDefinition @'
using System;
using System.ComponentModel;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

public static class RawQueues {
  const string Spooler = "winspool.drv";
  const int InvalidParameter = 87, DeleteJob = 5, WorkOffline = 0x400, StatusOffline = 0x80;

  [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)]
  struct Document { public string Name, OutputFile, DataType; }

  [DllImport(Spooler, CharSet = CharSet.Unicode, SetLastError = true)]
  static extern bool OpenPrinterW(string name, out IntPtr printer, IntPtr defaults);
  [DllImport(Spooler)] static extern bool ClosePrinter(IntPtr printer);
  [DllImport(Spooler)] static extern bool AbortPrinter(IntPtr printer);
  [DllImport(Spooler, SetLastError = true)]
  static extern int StartDocPrinterW(IntPtr printer, int level, ref Document document);
  [DllImport(Spooler, SetLastError = true)] static extern bool StartPagePrinter(IntPtr printer);
  [DllImport(Spooler, SetLastError = true)]
  static extern bool WritePrinter(IntPtr printer, byte[] bytes, int count, out int written);
  [DllImport(Spooler, SetLastError = true)] static extern bool EndPagePrinter(IntPtr printer);
  [DllImport(Spooler, SetLastError = true)] static extern bool EndDocPrinter(IntPtr printer);
  [DllImport(Spooler, SetLastError = true)]
  static extern bool GetPrinterW(IntPtr printer, int level, [Out] byte[] info, int size, out int needed);
  [DllImport(Spooler, SetLastError = true)]
  static extern bool GetJobW(IntPtr printer, int job, int level, [Out] byte[] info, int size, out int needed);
  [DllImport(Spooler, SetLastError = true)]
  static extern bool SetJobW(IntPtr printer, int job, int level, IntPtr info, int command);

  static void Check(bool isDone) {
    if (!isDone) throw new Win32Exception(Marshal.GetLastWin32Error());
  }

  // PRINTER_INFO_2 has 13 pointers, then Attributes, four more numbers, and Status.
  static int PrinterStatus(IntPtr printer) {
    int size;
    GetPrinterW(printer, 2, null, 0, out size);
    var info = new byte[size];
    Check(GetPrinterW(printer, 2, info, size, out size));
    bool isOffline = (BitConverter.ToInt32(info, 13 * IntPtr.Size) & WorkOffline) != 0;
    return BitConverter.ToInt32(info, 13 * IntPtr.Size + 20) | (isOffline ? StatusOffline : 0);
  }

  // JOB_INFO_1 has its id and six pointers before Status. A job that has left the queue gives -1.
  static int JobStatus(IntPtr printer, int job) {
    int size;
    var info = new byte[16384];
    if (GetJobW(printer, job, 1, info, info.Length, out size)) return BitConverter.ToInt32(info, 7 * IntPtr.Size);
    int error = Marshal.GetLastWin32Error();
    if (error != InvalidParameter) throw new Win32Exception(error);
    return -1;
  }

  static int Submit(IntPtr printer, string file) {
    var bytes = File.ReadAllBytes(file);
    var document = new Document { Name = "Sampan", DataType = "RAW" };
    int job = StartDocPrinterW(printer, 1, ref document), written;
    Check(job != 0);
    try {
      Check(StartPagePrinter(printer));
      Check(WritePrinter(printer, bytes, bytes.Length, out written) && written == bytes.Length);
      Check(EndPagePrinter(printer) && EndDocPrinter(printer));
    } catch {
      AbortPrinter(printer);
      throw;
    }
    return job;
  }

  static int Answer(string verb, string queue, string argument) {
    IntPtr printer;
    Check(OpenPrinterW(queue, out printer, IntPtr.Zero));
    try {
      if (verb == "status") return PrinterStatus(printer);
      if (verb == "submit") return Submit(printer, argument);
      if (verb == "job") return JobStatus(printer, int.Parse(argument));
      Check(SetJobW(printer, int.Parse(argument), 0, IntPtr.Zero, DeleteJob));
      return 0;
    } finally {
      ClosePrinter(printer);
    }
  }

  static string Decode(string text) { return Encoding.UTF8.GetString(Convert.FromBase64String(text)); }

  public static void Serve() {
    for (string line; (line = Console.In.ReadLine()) != null; ) {
      var words = line.Split(' ');
      try {
        Console.Out.WriteLine("ok " + Answer(words[0], Decode(words[1]), Decode(words[2])));
      } catch (Win32Exception error) {
        Console.Out.WriteLine("error " + error.NativeErrorCode);
      }
      Console.Out.Flush();
    }
  }
}
'@
[RawQueues]::Serve()
